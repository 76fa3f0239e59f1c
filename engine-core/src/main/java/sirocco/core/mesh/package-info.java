/** Triangle meshes and the vocabulary that builds them. It is a stateless library, with no OpenGL. */
@NullMarked
package sirocco.core.mesh;

import org.jspecify.annotations.NullMarked;
