# oneflow 0.9.0, put_along_axis: only when reduce is prod and the value is a scalar; any dtype
# A valid case raises in the call: RuntimeError: There is no kernel registered for Current OperatorConf. The
# Info of OperatorConf are op_name: dim_scatter_mul_scalar2 op_type_name: dim_scatter_mul_scalar [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array([1], "int64"))
out = flow.scatter(x, 0, index, 11.0, reduce='multiply')
print(out.detach().numpy())
