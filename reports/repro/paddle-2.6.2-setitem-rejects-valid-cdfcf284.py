# paddle 2.6.2, setitem: only when a bound needs more than 31 bits, a step is negative and a stop is before
# the beginning; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) When step < 0, start should be greater than
# end, but received start = 1, end = 2. [Hint: Expected start >= end, but received start:1 < end:2.] [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x[:-2147483649:-1] = 11.0
print(x.numpy())
