# paddle 3.3.1, setitem: only when nothing is selected, the key has a bool, the bool is a tensor, the value
# has one element and the value is a tensor; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The pointer p_index is nullptr, please
# check whether the index tensor is valid and its data is correctly initialized. [Hint: p_index should [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
mask = paddle.to_tensor(np.array(False, "bool"))
value = paddle.to_tensor(np.array([[11.0]], "float32"))
x[mask] = value
print(x.numpy())
