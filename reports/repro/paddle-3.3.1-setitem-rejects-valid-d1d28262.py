# paddle 3.3.1, setitem: only when the key has an index array, x is empty, the derivative is taken in
# reverse mode and the value is a scalar; any dtype
# A valid case raises in the backward pass: ValueError: (InvalidArgument) The pointer p_index is nullptr,
# please check whether the index tensor is valid and its data is correctly initialized. [Hint: p_index [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0,), "float32"))
x.stop_gradient = False
index = paddle.to_tensor(np.zeros((0,), "int64"))
y = x.clone()
cotangent = paddle.to_tensor(np.zeros((0,), "float32"))
try:
    y[index] = 1.0
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
y.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
