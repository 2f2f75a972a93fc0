# paddle 2.6.2, unsqueeze: only when the rank is at least 7; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The output tensor's rank should be less
# than 6. [Hint: Expected output_rank <= 6, but received output_rank:7 > 6:6.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32").reshape(1, 1, 1, 1, 1, 1))
out = paddle.unsqueeze(x, 0)
print(out.numpy())
