# paddle 2.6.2, unfold: only when x is stepped; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) Right now Resize is only supported for
# contiguous Tensor. Tensor dims is 2, Tensor layout is NCHW, Tensor stride is 2. New dims is 2, 1. [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x_base = paddle.to_tensor(np.array([1.0, 111.0, 2.0, 111.0], "float32"))
x = x_base[::2]
out = paddle.unfold(x, 0, 1, 1)
print(out.numpy())
