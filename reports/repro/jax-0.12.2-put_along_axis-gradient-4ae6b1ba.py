# jax 0.12.2, put_along_axis: when an axis is as long as 16, an element is written twice, the index has
# several axes, the rank is at least 4, the derivative is taken in reverse mode and reduce is max
# x.grad[0,0,0,1] is 7.1525574e-07; expected 0.0. 8 of its 16 elements differ.
import numpy as np
import jax
import jax.numpy as jnp
jax.config.update('jax_enable_x64', True)
jax.config.update('jax_platforms', 'cpu')

x = jax.device_put(np.array([[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]], [[[9.0, 10.0], [11.0, 12.0]], [[13.0, 14.0], [15.0, 16.0]]]], "float32"))
index = jax.device_put(((1 + np.arange(152) * 1) % 2).astype("int64").reshape(19, 2, 2, 2))
cotangent = jax.device_put(np.array([[[[3.0, 4.0], [5.0, 6.0]], [[7.0, 8.0], [9.0, 10.0]]], [[[11.0, 12.0], [13.0, 14.0]], [[15.0, 16.0], [17.0, 18.0]]]], "float32"))

def f(x):
    out = x.at[(*np.indices(index.shape, sparse=True)[:0], index, *np.indices(index.shape, sparse=True)[0 + 1 :])].max(21.0)
    return out

out, pullback = jax.vjp(f, x)
grads = pullback(cotangent)
np.testing.assert_(grads[0] is not None, "no derivative")
got = np.asarray(grads[0])
np.testing.assert_(np.isclose(got.flat[1].item(), [0.0], 0, 0, equal_nan=True).any(), str(got.flat[1]))
