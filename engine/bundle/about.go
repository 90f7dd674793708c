package bundle

import "untopic/engine/record"

// AboutSection names the section that holds an [About].
const AboutSection = "about"

// MaxZones is the most zones that a bundle may have.
const MaxZones = 255

// About says what a bundle's numbers stand for. Every bundle has one.
type About struct {
	Name      string
	Languages []string
	// Zones is in the order of the zone indices of the other sections. Their
	// formulae are not stored here.
	Zones      []record.Zone
	NamedZones bool
}

// Encode returns the data of the section.
func (a About) Encode() []byte {
	var w Writer
	w.Text(a.Name)
	w.Texts(a.Languages)
	w.Bool(a.NamedZones)
	w.Int(len(a.Zones))
	for _, z := range a.Zones {
		w.Text(z.Name)
		w.Text(z.Description)
		w.Bool(z.Aside)
	}
	return w.Bytes()
}

// OpenAbout reads what [About.Encode] wrote.
func OpenAbout(data []byte) (About, error) {
	r := NewReader(AboutSection+" section", data)
	a := About{Name: r.Text(), Languages: r.Texts(), NamedZones: r.Bool()}
	zones := r.Int()
	r.Require(zones > 0 && zones <= MaxZones, "1 to 255 zones")
	seen := map[string]bool{"": true}
	for ; zones > 0 && r.Err() == nil; zones-- {
		z := record.Zone{Name: r.Text(), Description: r.Text(), Aside: r.Bool()}
		r.Require(!seen[z.Name], "a name of its own for each zone")
		seen[z.Name] = true
		a.Zones = append(a.Zones, z)
	}
	return a, r.Err()
}
