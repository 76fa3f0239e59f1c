/** Builds the self-contained HTML pages and the charts that the tools write. It knows nothing of what they show. */
package sirocco.tools.page;
