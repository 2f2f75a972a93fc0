# paddle 2.6.2, getitem: only when arrays are separated in the key, the key has a bool, the rank is at least
# 4 and x has an axis of size 1; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The output tensor's rank should be less
# than 6. [Hint: Expected output_rank <= 6, but received output_rank:7 > 6:6.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[[1.0]]]], "float32"))
index = paddle.to_tensor(np.array([0], "int64"))
out = x[index, True, :, :, True, :, True]
print(out.numpy())
