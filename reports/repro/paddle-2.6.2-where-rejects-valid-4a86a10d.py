# paddle 2.6.2, where: only when the dtype is complex64 or complex128
# A valid case raises in the call: TypeError: float() argument must be a string or a real number, not
# 'complex'
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

mask = paddle.to_tensor(np.array([True], "bool"))
x = paddle.to_tensor(np.array([complex(1.0, -2.0)], "complex64"))
out = paddle.where(mask, x, complex(11.0, -12.0))
print(out.numpy())
