// Command idle is the least that Go can do in a Web Worker: the yardstick of
// scripts/bench/browser.js.
package main

func main() {}
