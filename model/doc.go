// Package model keeps the roster: characters and monsters in one SQLite file,
// each with a journal of its states that can be undone and redone.
//
// Every change is one transaction that is on disk before its call returns.
// Several windows and commands may share a file.
package model
