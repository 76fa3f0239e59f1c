/** {@code balance}: bots' duels between the guns, and each gun's share of the kills in mixed matches. */
package sirocco.tools.balance;
