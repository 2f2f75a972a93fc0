# paddle 3.3.1, setitem: only when the key has a mask, an axis of x has at least 3 positions, the mask has
# several elements, the dtype is complex128, the derivative is taken in reverse mode and the value is [...]
# The process dies in the backward pass, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([complex(1.0, -2.0), complex(2.0, -3.0), complex(3.0, -4.0)], "complex128"))
mask = paddle.to_tensor(np.array([True, False, True], "bool"))
value = paddle.to_tensor(np.array([complex(11.0, -12.0), complex(12.0, -13.0)], "complex128"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([complex(3.0, -4.0), complex(4.0, -5.0), complex(5.0, -6.0)], "complex128"))
x[mask] = value
x.backward(cotangent)
print([t.numpy() for t in [value.grad] if t is not None])
