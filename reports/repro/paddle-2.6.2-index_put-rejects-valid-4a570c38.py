# paddle 2.6.2, index_put: only when the key has an index array, the rank is at least 7, an axis of x has at
# least 4 positions, the index array has several axes and the index array has several elements; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The rank of the input 'X' for expand_v2 op
# must be less than or equal to 6, but the value received is 7. [Hint: Expected rank <= 6, but [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0, 3.0, 4.0], "float32").reshape(4, 1, 1, 1, 1))
index = paddle.to_tensor(np.array([[[1, 2]], [[3, 0]]], "int64"))
value = paddle.to_tensor(np.array([11.0, 12.0, 13.0, 14.0], "float32").reshape(2, 1, 2, 1, 1, 1, 1))
out = paddle.index_put(x, (index,), value, False)
print(out.numpy())
