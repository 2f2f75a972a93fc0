# paddle 2.6.2, put_along_axis: only when an index is negative, the index has several axes, the index has
# several elements and reduce is assign; any dtype
# out[0,1] is 2; expected 2049. 2 of its 4 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1, 2], [3, 4]], "int32"))
index = paddle.to_tensor(np.array([[-1, -2]], "int32"))
value = paddle.to_tensor(np.array([[16777217, 2049]], "int32"))
try:
    out = x.put_along_axis(index, value, 0, 'assign', include_self=True, broadcast=False)
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
got = out.numpy()
np.testing.assert_array_equal(got, np.array([[1, 2049], [16777217, 4]], "int32"))
