# oneflow 0.9.0, setitem: only when an axis is as long as 32, the value is a view of x, the dtype is
# float64, cotangent is stepped and the derivative is taken in reverse mode
# x.grad[32] is 38.0; expected 35.0.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 33.0], "float64"))
x.requires_grad_()
y = x.clone()
cotangent_base = flow.tensor(np.array([3.0, 111.0, 4.0, 111.0, 5.0, 111.0, 6.0, 111.0, 7.0, 111.0, 8.0, 111.0, 9.0, 111.0, 10.0, 111.0, 11.0, 111.0, 12.0, 111.0, 13.0, 111.0, 14.0, 111.0, 15.0, 111.0, 16.0, 111.0, 17.0, 111.0, 18.0, 111.0, 19.0, 111.0, 20.0, 111.0, 21.0, 111.0, 22.0, 111.0, 23.0, 111.0, 24.0, 111.0, 25.0, 111.0, 26.0, 111.0, 27.0, 111.0, 28.0, 111.0, 29.0, 111.0, 30.0, 111.0, 31.0, 111.0, 32.0, 111.0, 33.0, 111.0, 34.0, 111.0, 35.0, 111.0], "float64"))
cotangent = cotangent_base[::2]
y[:] = y[:]
y.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.detach().numpy()
np.testing.assert_array_equal(got, np.array([3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 33.0, 34.0, 35.0], "float64"))
