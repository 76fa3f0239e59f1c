/** Picture files, through stb. It needs no window and no OpenGL. */
package sirocco.render.image;
