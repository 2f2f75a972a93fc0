# paddle 2.6.2, getitem: only when a mask follows a `:`, the key has an Ellipsis, the mask has several axes
# and x has an axis of size 1; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The reduce dim index 0 should be in the
# range [ -dimension(X), dimension(X) ) which dimesion = 1. But received dim index = 2. [Hint: [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0]], "float32"))
mask = paddle.to_tensor(np.array([[True]], "bool"))
out = x[..., mask]
print(out.numpy())
