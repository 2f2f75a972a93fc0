# jax 0.12.2, getitem: when an array follows a `:`, arrays are separated in the key, the key has a bool and
# the key has an Ellipsis
# out has shape [2, 1]; expected [1, 2].
import numpy as np
import jax
import jax.numpy as jnp
jax.config.update('jax_enable_x64', True)
jax.config.update('jax_platforms', 'cpu')

x = jax.device_put(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
index = jax.device_put(np.array([1], "int64"))
out = x[:, index, ..., True]
got = np.asarray(out)
np.testing.assert_(got.shape == (1, 2), str(got.shape))
