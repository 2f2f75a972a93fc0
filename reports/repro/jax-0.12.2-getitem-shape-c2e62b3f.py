# jax 0.12.2, getitem: only when a mask follows a `:`, masks are separated in the key and the key has a
# bool; any dtype
# out has shape [2, 1, 2]; expected [1, 2, 2].
import numpy as np
import jax
import jax.numpy as jnp
jax.config.update('jax_enable_x64', True)
jax.config.update('jax_platforms', 'cpu')

x = jax.device_put(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
out = x[:, True, :, True]
got = np.asarray(out)
np.testing.assert_(got.shape == (1, 2, 2), str(got.shape))
