# paddle 2.6.2, index_put: only when the integer is a 0-D tensor; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) BroadCastTensorsDims requires at least one
# input tensor to have rank greater than zero [Hint: Expected target_rank > 0, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
index = paddle.to_tensor(np.array(1, "int64"))
value = paddle.to_tensor(np.array([11.0, 12.0], "float32"))
out = paddle.index_put(x, (index,), value, False)
print(out.numpy())
