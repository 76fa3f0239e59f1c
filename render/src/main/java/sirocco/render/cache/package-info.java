/** The folder that keeps what is slow to generate. Losing any of it costs only time. */
package sirocco.render.cache;
