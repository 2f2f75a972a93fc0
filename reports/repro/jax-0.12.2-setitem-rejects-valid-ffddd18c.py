# jax 0.12.2, setitem: only when a step needs more than 31 bits; any dtype
# A valid case raises in the call: OverflowError: Python integer 2147483648 out of bounds for int32
import numpy as np
import jax
import jax.numpy as jnp
jax.config.update('jax_enable_x64', True)
jax.config.update('jax_platforms', 'cpu')

x = jax.device_put(np.array([1.0, 2.0], "float32"))
x = x.at[::2147483648].set(11.0)
print(np.asarray(x))
