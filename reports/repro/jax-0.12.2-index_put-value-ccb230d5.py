# jax 0.12.2, index_put: when an index is out of range, the key has an index array, the index array has
# several elements and value holds negative zero values
# out[1] is 0.0; expected -0.0.
import numpy as np
import jax
import jax.numpy as jnp
jax.config.update('jax_enable_x64', True)
jax.config.update('jax_platforms', 'cpu')

x = jax.device_put(np.array([1.0, 2.0], "float32"))
index = jax.device_put(np.array([1, 2], "int64"))
value = jax.device_put(np.array([-0.0], "float32"))
cotangent = jax.device_put(np.array([3.0, 4.0], "float32"))

def f(x, value):
    out = x.at[(index,)].set(value)
    return out

out, pullback = jax.vjp(f, x, value)
got = np.asarray(out)
np.testing.assert_equal(str(complex(got.flat[1])), '(-0+0j)')
