# jax 0.12.2, take_along_axis: only when an index is out of range and x is empty; any dtype
# out[0] is 0.0; expected nan.
import numpy as np
import jax
import jax.numpy as jnp
jax.config.update('jax_enable_x64', True)
jax.config.update('jax_platforms', 'cpu')

x = jax.device_put(np.zeros((0,), "float32"))
index = jax.device_put(np.array([0], "int64"))
cotangent = jax.device_put(np.array([3.0], "float32"))
try:
    def f(x):
        out = jnp.take_along_axis(x, index, 0)
        return out
    out, pullback = jax.vjp(f, x)
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
got = np.asarray(out)
np.testing.assert_array_equal(got, np.array([np.nan], "float32"))
