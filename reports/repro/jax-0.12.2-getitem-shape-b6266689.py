# jax 0.12.2, getitem: only when a step needs more than 31 bits and an axis of x has at least 4 positions;
# any dtype
# out has shape [0]; expected [1].
import numpy as np
import jax
import jax.numpy as jnp
jax.config.update('jax_enable_x64', True)
jax.config.update('jax_platforms', 'cpu')

x = jax.device_put(np.array([1.0, 2.0, 3.0, 4.0], "float32"))
out = x[::9223372036854775807]
got = np.asarray(out)
np.testing.assert_(got.shape == (1,), str(got.shape))
