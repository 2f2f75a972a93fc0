# paddle 2.6.2, getitem: only when a mask follows a `:`, the mask has several axes, the mask has several
# elements and the rank is at least 3; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The reduce dim index 0 should be in the
# range [ -dimension(X), dimension(X) ) which dimesion = 2. But received dim index = 2. [Hint: [...]
import numpy as np
import paddle
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]], "float32"))
mask = paddle.to_tensor(np.array([[True, False], [True, True]], "bool"))
out = x[:, mask]
print(out.numpy())
