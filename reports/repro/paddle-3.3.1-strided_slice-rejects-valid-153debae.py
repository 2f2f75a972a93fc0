# paddle 3.3.1, strided_slice: only when bounds are tensors; any dtype
# A valid case raises in the call: SystemError: <built-in function strided_slice> returned a result with an
# exception set
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
ends = paddle.to_tensor(np.array([2], "int64"))
out = paddle.strided_slice(x, [0], [0], ends, [1])
print(out.numpy())
