/**
 * A team's plans for bombs and flags, which give each of its bots a duty. They read the objective rows, as far as people
 * are shown them, and never move a bot themselves.
 */
package sirocco.ai.playbook;
