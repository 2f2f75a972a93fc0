# oneflow 0.9.0, where: only when the dtype is float32, float16 or bfloat16 and other is a scalar
# out has dtype float64; expected float32.
import numpy as np
import oneflow as flow

mask = flow.tensor(np.array([True], "bool"))
x = flow.tensor(np.array([1.0], "float32"))
out = flow.where(mask, x, 11.0)
dtype = str(out.dtype).rpartition('.')[2].lower()
np.testing.assert_equal(dtype, "float32")
