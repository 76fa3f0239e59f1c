/** Builds the self-contained HTML pages that the tools write. It knows nothing of what they show. */
package sirocco.tools.page;
