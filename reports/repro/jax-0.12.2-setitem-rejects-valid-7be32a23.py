# jax 0.12.2, setitem: when the key has None, the key has a bool and the key has several arrays
# A valid case raises in the call: ValueError: axis 2 is out of bounds for array of dimension 2
import numpy as np
import jax
import jax.numpy as jnp
jax.config.update('jax_enable_x64', True)
jax.config.update('jax_platforms', 'cpu')

x = jax.device_put(np.array([1.0, 2.0], "float32"))
index = jax.device_put(np.array([1], "int64"))
x = x.at[None, index, True].set(11.0)
print(np.asarray(x))
