# paddle 3.3.1, setitem: only when the key has an array, the value is a view of x, the rank is at least 2,
# the dtype is complex128 and the derivative is taken in reverse mode
# The process dies in the backward pass, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[complex(1.0, -2.0), complex(2.0, -3.0)], [complex(3.0, -4.0), complex(4.0, -5.0)]], "complex128"))
x.stop_gradient = False
index = paddle.to_tensor(np.array([1], "int64"))
y = x.clone()
cotangent = paddle.to_tensor(np.array([[complex(3.0, -4.0), complex(4.0, -5.0)], [complex(5.0, -6.0), complex(6.0, -7.0)]], "complex128"))
y[index] = y[:1, :]
y.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
