# paddle 2.6.2, repeat_interleave: only when no axis is given, x is empty and the rank is at least 2; any
# dtype
# A valid case raises in the call: ValueError: (InvalidArgument) Right now Resize is only supported for
# contiguous Tensor. Tensor dims is 0, Tensor layout is NCHW, Tensor stride is 1. New dims is 1, 0, 1. [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0, 2), "float32"))
out = paddle.repeat_interleave(x, 1, None)
print(out.numpy())
