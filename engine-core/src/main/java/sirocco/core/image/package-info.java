/** Pictures in memory, as plain data. The renderer's module reads and writes their files. */
package sirocco.core.image;
