# paddle 3.3.1, put_along_axis: only when the index is larger than x on another axis, an axis is not the
# first, the index has several axes, the index has several elements and the value is a scalar; any dtype
# The process dies in the call, with SIGABRT. The call is invalid (the index is larger than x on another
# axis), and must raise.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
index = paddle.to_tensor(np.array([[1], [0], [1], [0]], "int64"))
try:
    out = paddle.put_along_axis(x, index, 11.0, 1, 'assign', include_self=True, broadcast=False)
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the index is larger than x on another axis")
