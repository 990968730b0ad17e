package classlist

import "testing"

func TestItalianListsAreRead(t *testing.T) {
	wantEach(t, map[string]string{
		"Cognome;Nome;Classe;Codice SIDI\nDe Luca;Niccolò;1A;8841207\n":            "Niccolò De Luca/1A/8841207",
		"Nome;Classe;Codice alunno\nSofia Riva;1A;412\n":                           "Sofia Riva/1A/412",
		"Cognome dell’alunno;Nome dell’alunno;Codice fiscale\nD’Amico;Noè;DMC19\n": "Noè D’Amico",
		"Cognome e nome;Classe\nRossi Giulia;1B\n":                                 "Giulia Rossi/1B",
		"Alunno/a;Classe;Sezione\nAda Neri;1;A\nLeo Bassi;1;B\n":                   "Ada Neri/1A; Leo Bassi/1B",
		"Nome;Classe;Sez.\nAda;1A;A\nLeo;1B;B\n":                                   "Ada/1A; Leo/1B",
		"Nome;Ruolo;Stato\nAda;Alunna;\nPia;Insegnante;\nLeo;Alunno;Trasferito\n":  "Ada",
		"Istituto Comprensivo Rodari\nElenco alunni\nN.;Cognome;Nome;Sesso\n" +
			"1;CANTÙ;EMMA;F\n2;MAESTRI;LUCA;M\nTotale alunni;2;;\n": "EMMA CANTÙ; LUCA MAESTRI",
	})
}

func TestAnItalianHeaderSettlesTheCodePage(t *testing.T) {
	wantChildren(t, encoded(t, "Cognome;Nome\nCantù;Niccolò\n", "cp1252"), "", "Niccolò Cantù")
}
