# paddle 2.6.2, getitem: only when arrays are separated in the key, the key has a bool, the key has several
# Nones and the rank is at least 3; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The output tensor's rank should be less
# than 6. [Hint: Expected output_rank <= 6, but received output_rank:7 > 6:6.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]], "float32"))
index = paddle.to_tensor(np.array([1], "int64"))
index2 = paddle.to_tensor(np.array([1], "int64"))
out = x[True, index, None, None, :, index2, True]
print(out.numpy())
