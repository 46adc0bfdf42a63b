// Package report puts what the commands find into JSON and plain text. Scripts
// depend on the JSON names, which are therefore permanent.
package report

import (
	"encoding/json"
	"io"
	"reflect"
)

// WriteJSON writes one value, in which no list is null.
func WriteJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(withLists(reflect.ValueOf(value)).Interface())
}

// withLists returns a deep copy whose nil slices are empty.
func withLists(v reflect.Value) reflect.Value {
	dup := reflect.New(v.Type()).Elem()
	dup.Set(v)
	fillLists(dup)
	return dup
}

func fillLists(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for i := range v.NumField() {
			if field := v.Type().Field(i); (field.IsExported() || field.Anonymous) && field.Tag.Get("json") != "-" {
				fillLists(v.Field(i))
			}
		}
	case kind == reflect.Slice && v.Type().Elem().Kind() != reflect.Uint8:
		list := reflect.MakeSlice(v.Type(), v.Len(), v.Len())
		for i := range v.Len() {
			list.Index(i).Set(withLists(v.Index(i)))
		}
		v.Set(list)
	case kind == reflect.Pointer && !v.IsNil():
		v.Set(withLists(v.Elem()).Addr())
	case kind == reflect.Interface && !v.IsNil():
		v.Set(withLists(v.Elem()))
	}
}

// Object is a JSON object whose keys come from a ruleset, and keep its order.
type Object[T any] []Member[T]

// Member is a key of an Object, with its value.
type Member[T any] struct {
	Key   string
	Value T
}

// MarshalJSON writes the members in order.
func (o Object[T]) MarshalJSON() ([]byte, error) {
	text := []byte{'{'}
	for i, member := range o {
		pair, err := json.Marshal(map[string]T{member.Key: member.Value})
		if err != nil {
			return nil, err
		}
		if i > 0 {
			text = append(text, ',')
		}
		text = append(text, pair[1:len(pair)-1]...)
	}
	return append(text, '}'), nil
}
