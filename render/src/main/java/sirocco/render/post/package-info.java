/** The passes after lighting that need more than one draw. The rest are shaders alone, in the folder of the same name. */
package sirocco.render.post;
