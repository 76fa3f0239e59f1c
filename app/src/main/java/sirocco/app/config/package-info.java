/** A server's config file. Its keys are read off the command's flags, so the two cannot differ. */
package sirocco.app.config;
