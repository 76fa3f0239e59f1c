// Reads a list of vec4 that VectorTable.java has laid out in rows of 256.
vec4 vectorAt(sampler2D table, int index) { return texelFetch(table, ivec2(index & 255, index >> 8), 0); }
