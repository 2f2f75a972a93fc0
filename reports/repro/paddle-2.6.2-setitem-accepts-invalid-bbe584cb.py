# paddle 2.6.2, setitem: only when a mask does not match the axes that it indexes, the key has a bool, the
# key has several masks, the mask has several axes and the mask has several elements; any dtype
# Nothing is raised, though a mask does not match the axes that it indexes.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
mask2 = paddle.to_tensor(np.array([[True, False, True], [True, False, False]], "bool"))
try:
    x[True, mask2] = 11.0
    print(x.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though a mask does not match the axes that it indexes")
