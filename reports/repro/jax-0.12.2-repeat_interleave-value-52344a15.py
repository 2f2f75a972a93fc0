# jax 0.12.2, repeat_interleave: when an axis is as long as 64, an element is read twice and the index dtype
# is int8
# out[6] holds x[4]; expected x[3]. 126 of its 134 elements differ.
import numpy as np
import jax
import jax.numpy as jnp
jax.config.update('jax_enable_x64', True)
jax.config.update('jax_platforms', 'cpu')

x = jax.device_put(np.arange(1, 68).astype("float32"))
repeats = jax.device_put(np.array([2], "int8"))
out = jnp.repeat(x, repeats, 0)
got = np.asarray(out)
np.testing.assert_(np.isclose(got.flat[6].item(), [4.0], 0, 0, equal_nan=True).any(), str(got.flat[6]))
