# paddle 3.3.1, repeat_interleave: only when nothing is selected; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) repeats should be larger than zero [Hint:
# Expected repeats > 0, but received repeats:0 <= 0:0.] (at /paddle/paddle/phi/infermeta/unary.cc:4411)
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
out = paddle.repeat_interleave(x, 0, 0)
print(out.numpy())
