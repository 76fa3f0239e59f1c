/** The commands that run logic with no picture: simulate, verify and synctest. They go through the same seam as a server. */
package sirocco.tools.logic;
