# paddle 2.6.2, setitem: only when x is 0-D and the key is (); any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The rank of input should be less than 7,
# but received 0. (at /paddle/paddle/phi/kernels/impl/set_value_kernel_impl.h:260)
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array(1.0, "float32"))
x[()] = 11.0
print(x.numpy())
