/** Running a dedicated server: its console and admin socket, and the bans and results that it keeps in its home. */
package sirocco.app.admin;
