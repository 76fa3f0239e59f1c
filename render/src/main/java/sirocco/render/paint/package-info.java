/**
 * The vocabulary that textures are painted with: square fields that wrap round, noise, marks and sheets of colour and
 * relief. It is plain arithmetic that gives the same bytes on every computer, and it never touches OpenGL.
 */
@NullMarked
package sirocco.render.paint;

import org.jspecify.annotations.NullMarked;
