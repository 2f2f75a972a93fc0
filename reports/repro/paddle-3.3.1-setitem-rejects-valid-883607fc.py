# paddle 3.3.1, setitem: only when x is 0-D, the key is () and the dtype is not float32
# A valid case raises in the call: ValueError: (InvalidArgument) The rank of input should be less than 7,
# but received 0. (at /paddle/paddle/phi/kernels/cpu/set_value_kernel.cc:179)
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array(1.0, "float64"))
x[()] = 11.0
print(x.numpy())
