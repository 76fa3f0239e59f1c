/** How a dedicated server reports to those who run it: metrics, a health check and Agones. It only reads the server. */
package sirocco.app.fleet;
