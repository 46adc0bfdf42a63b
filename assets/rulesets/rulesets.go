// Package rulesets holds the rulesets that come with delver, a folder each.
package rulesets

import "embed"

// FS has one folder for each ruleset.
//
//go:embed */*
var FS embed.FS
